import { fieldOf, offer } from '../parts/offer.ts';
import { isHidden } from '../play/cast.ts';
import type { Button, Command, ViewContext } from '../play/game.ts';
import type { AnyRules } from '../play/rules.ts';
import type { Scope } from '../play/scope.ts';
import type { Character, Foe, TableState } from '../play/state.ts';
import type { Field, Offer } from '../screen/offers.ts';

type Place = Button<TableState, AnyRules>['on'];

function fieldsOf({ parts }: Command, keys: string[], scope: Scope): Field[] {
  return keys.flatMap((key) => {
    const options = parts[key]?.options?.(scope);
    return options?.length === 0 ? [] : [fieldOf(parts, key, options && { options })];
  });
}

/** The offers of the commands that declare a button for this place. A hidden foe is never among their options. */
export function buttonsOn(place: Place, context: ViewContext, someone?: Character | Foe): Offer[] {
  const { state, rules, game } = context;
  const foes = state.foes.filter((foe) => !isHidden(foe));
  const scope = { state, rules, foes, acting: place === 'actions' ? someone : undefined };
  const args = place === 'character' || place === 'foe' ? { who: someone?.id } : {};
  return game.commands.flatMap((command) => {
    if (command.button?.on !== place || command.button.when?.(context, someone) === false) return [];
    if (command.who === 'gm' && context.audience.role !== 'gm') return [];
    const { on: _, when: __, ...button } = command.button;
    const open = Object.keys(command.parts).filter((key) => !(key in args) && !command.parts[key]?.unlisted);
    const fields = open.length ? [...fieldsOf(command, open, scope), 'secret'] : undefined;
    return [offer(command, { ...button, args, fields })];
  });
}
