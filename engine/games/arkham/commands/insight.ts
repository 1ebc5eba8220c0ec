import { one } from '../../../parts/names.ts';
import { amount } from '../../../parts/numbers.ts';
import { required } from '../../../parts/part.ts';
import { label } from '../../../parts/texts.ts';
import { doer } from '../../../play/cast.ts';
import { notNow, notUnderstood } from '../../../play/refusal.ts';
import { sentence } from '../../../text.ts';
import { type ArkhamTurn, characters, command } from '../kit.ts';
import { inspire } from '../rules/amend.ts';
import { introduce, mustHaveInsight } from '../rules/insight.ts';
import { mustBeInPlay } from '../rules/person.ts';
import type { Investigator } from '../state.ts';

const cost = amount({ min: 1, max: 99 });
const who = required(one(characters), 'Whose idea?');

/** Words that name the rule, and are no idea for the story. */
const ONE_MORE_SUCCESS = /^(?:(?:for|add|an?|one|another|more|extra|additional|\+?1) )*success$/i;

const insight = command({
  name: 'insight',
  about:
    'Spend 1 insight for one more success on an action that succeeded. With words, offer insight to bring that into the scene, if the GM approves.',
  who: 'anyone',
  parts: { cost, element: label() },
  run(turn, { cost = 1, element }) {
    const person = mustBeInPlay(doer(turn));
    if (/^(?:for )?adv(?:antage)?$/i.test(element))
      notUnderstood('missing-part', 'Insight buys advantage as part of a roll. Write it like: roll wits 2 insight');
    if (!element || ONE_MORE_SUCCESS.test(element)) {
      if (cost > 1)
        notUnderstood(
          'missing-part',
          `For what? One insight adds one success. For more, say what enters the scene: insight ${cost} "an old friend"`,
        );
      return inspire(turn, person);
    }
    const investigator = mustHaveInsight(person, cost);
    if (turn.caller.role === 'gm') return introduce(turn, investigator, element, cost);
    investigator.idea = { text: element, cost, secret: turn.secret };
    const offers = `${person.name} offers ${cost} insight`;
    turn.show(
      { kind: 'note', text: `${offers}: ${sentence(element)}`, subject: person.id },
      { only: [person.id], standIn: { kind: 'note', text: `${offers} for an idea.`, subject: person.id } },
    );
  },
});

/** Takes an idea off the table for the GM's answer, which is as secret as the idea was. */
function answerIdea(
  turn: ArkhamTurn,
  investigator: Investigator,
  answer: (idea: NonNullable<Investigator['idea']>) => void,
): void {
  const idea = investigator.idea ?? notNow('no-idea', `${investigator.name} has offered no idea.`);
  investigator.idea = null;
  if (idea.secret) turn.privately(investigator, () => answer(idea));
  else answer(idea);
}

const approve = command({
  name: 'approve',
  about: "Let an investigator's idea into the scene, for the insight offered or the price that you name.",
  who: 'gm',
  parts: { who, cost },
  run: (turn, { who, cost }) => answerIdea(turn, who, (idea) => introduce(turn, who, idea.text, cost ?? idea.cost)),
});

const decline = command({
  name: 'decline',
  about: "Turn down an investigator's idea. They keep the insight.",
  who: 'gm',
  parts: { who },
  run: (turn, { who }) =>
    answerIdea(turn, who, () => turn.note(`The GM turns down ${who.name}'s idea.`, { subject: who.id })),
});

export const INSIGHT = [insight, approve, decline];
