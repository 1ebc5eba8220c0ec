import { whoIs } from '../../../play/index.ts';
import { nameKnownTo } from '../cast/person.ts';
import type { Person, Purpose, State } from '../state.ts';

/** What a roll on someone does, with their name as it is now. Other rolls, and those on what has gone, have no such label. */
export function labelFor(state: State, person: Person, purpose: Purpose): string | undefined {
  if (purpose.kind === 'task' || purpose.kind === 'reaction') return undefined;
  const other = whoIs(state, purpose.kind === 'attack' ? purpose.target : purpose.patient);
  if (!other) return undefined;
  const name = nameKnownTo(person, other);
  switch (purpose.kind) {
    case 'attack':
      return `attacks ${name}`;
    case 'heal':
      return other === person ? 'binds their wounds' : `heals ${name}`;
    case 'calm':
      return other === person ? 'calms down' : `calms ${name}`;
    case 'treat': {
      const injury = other.injuries.find(({ id }) => id === purpose.injury);
      return injury && `treats ${other === person ? '' : `${name} for `}${injury.name}`;
    }
  }
}
