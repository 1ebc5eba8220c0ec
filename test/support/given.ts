import { expect } from 'vitest';
import { seeded } from '../../engine/dice/random.ts';
import { EVERYONE, GM, tell } from '../../engine/play/audience.ts';
import { rulesOf } from '../../engine/play/rules.ts';
import { viewOf } from '../../engine/view/view.ts';
import { described, playInput, previewInput } from './playing.ts';

/**
 * A table with no controller: `given(house, 'add Stevin rating=3').gm('roll vs 3 as=Stevin dice=2,4,1')`.
 * A command is text or a move. A first object sets `settings`, `content` or `seed`. `who` is 'gm', 'everyone' or a character's name.
 */
export function given(game, ...lines) {
  const options = typeof lines[0] === 'object' && !lines[0].name ? lines.shift() : {};
  const random = seeded(options.seed ?? 1);
  let seq = 0;

  const audience = (who) => {
    if (typeof who === 'object') return who;
    if (who === 'gm' || who === 'everyone') return who === 'gm' ? GM : EVERYONE;
    return { role: 'seat', character: table.state.characters.find(({ name }) => name === who).id };
  };

  const table = {
    game,
    state: game.start(),
    rules: rulesOf(game, options),
    /** The entry as the sender sees it, or the refusal. `.for(who)` is the entry as another sees it. */
    attempt(who, input) {
      const caller = audience(who);
      const played = playInput(table, { input, caller, seq: seq + 1, random });
      if (!played.ok) return played;
      if (played.kind !== 'entry') return { ...played, summary: played.text };
      seq++;
      table.state = played.state;
      const moments = played.told.flatMap(({ beat }) => beat.moment ?? []);
      const seenBy = (other) => tell(played.told, audience(other));
      return { ...played, ...tell(played.told, caller), moments, for: seenBy };
    },
    as(who, input) {
      const answer = table.attempt(who, input);
      expect(answer.error, described(input)).toBeUndefined();
      return answer;
    },
    gm: (input) => table.as('gm', input),
    refused(who, input) {
      const answer = table.attempt(who, input);
      expect(answer.ok, `${described(input)} should be refused, but: ${answer.summary}`).toBe(false);
      return { status: answer.status, ...answer.error };
    },
    preview: (who, input) => previewInput(table, { input, caller: audience(who) }),
    view: (who = 'gm') => viewOf(table, audience(who)),
    /** A character's or a foe's values or, with no name, the table's. */
    values(name) {
      const view = table.view();
      return name ? [...view.characters, ...view.foes].find((plate) => plate.name === name).values : view.values;
    },
    prompts: (name) => table.view().prompts.filter((prompt) => prompt.name === name),
  };
  for (const line of lines) table.gm(line);
  return table;
}
