import { dismiss } from '../kit/commands/table.ts';
import { offer } from '../parts/offer.ts';
import { maySee } from '../play/audience.ts';
import { whoIs } from '../play/cast.ts';
import type { PromptContent, ViewContext } from '../play/game.ts';
import { promptsOf, subjectOf } from '../play/prompts.ts';
import type { PromptOf, TableState } from '../play/state.ts';
import { setOf } from '../screen/dice-sets.ts';
import type { Plate, PromptView } from '../screen/view.ts';
import { filledIn, mayEnterDice, withRealDice } from './offers.ts';

type Prompt = PromptOf<TableState>;

/** The game is shown only its subject's prompts, so that it cannot describe one by somebody else's. */
function contentOf(prompt: Prompt, { game, state, rules }: ViewContext): PromptContent {
  const prompts = promptsOf(state, { id: prompt.subject });
  return game.view.prompt(prompt, { game, state: { ...state, prompts }, rules });
}

/** What a plate says that the table waits for. It is all that the others are told of a prompt. */
export function waitingFor(someone: { id: string }, context: ViewContext): Plate['waiting'] {
  const prompt = promptsOf(context.state, someone).find(({ secret }) => !secret);
  if (!prompt) return undefined;
  const { waiting, tone = 'ink', offers } = contentOf(prompt, context);
  return { text: waiting, tone, rolls: offers.length > 0 && offers.every(({ odds }) => odds) };
}

/** A temptation is on stream wherever it stands among their prompts, unless its roll was secret. */
export const temptationOf = (someone: { id: string }, context: ViewContext): Plate['temptation'] =>
  promptsOf(context.state, someone)
    .filter(({ secret }) => !secret)
    .map((prompt) => contentOf(prompt, context).temptation)
    .find(Boolean);

function promptView(prompt: Prompt, context: ViewContext): PromptView {
  const { id, subject, secret } = prompt;
  const { waiting: _, temptation: __, offers, gmOffers = [], ...content } = contentOf(prompt, context);
  const gm = context.audience.role === 'gm';
  const args = { prompt: id };
  const roller = context.state.characters.find((character) => character.id === content.roll?.subject);
  if (content.roll && roller) content.roll = { ...content.roll, ...setOf(roller.sheet) };
  return {
    id,
    subject,
    secret,
    name: subjectOf(context.state, prompt).name,
    lines: [],
    ...content,
    offers: (gm ? [...offers, ...gmOffers] : offers).map((answer) =>
      filledIn(mayEnterDice(context) ? withRealDice(answer) : answer, args),
    ),
    dismiss: gm ? offer(dismiss, { label: 'Dismiss', args }) : undefined,
  };
}

/** The GM gets every prompt, and a seat gets its own. */
export const promptViews = (context: ViewContext): PromptView[] =>
  context.state.prompts
    .filter(({ subject }) => maySee(context.audience, [subject]) && whoIs(context.state, subject))
    .map((prompt) => promptView(prompt, context));
