import { useEffect, useState } from 'preact/hooks';
import type { SeatLinks } from '../../../../wire/gm-status.ts';
import { api, orToast, putSeat } from '../../connection/api.ts';
import { gmStatus } from '../../connection/table.ts';
import { DialogButton } from '../../controls/dialog.tsx';
import { LineForm } from '../../controls/form.tsx';
import { Pill } from '../../controls/pill.tsx';
import { openTab } from '../header/tabs.ts';
import { reachesAPhone } from '../links/addresses.ts';
import { InvitationLink } from './invitation-link.tsx';
import { PublicAddress } from './public-address.tsx';

function InPerson({ links }: { links: SeatLinks }) {
  const [picked, setPicked] = useState(0);
  const usable = [...links.lan, links.public].filter(reachesAPhone);
  const link = usable[picked];
  return (
    <>
      {link ? (
        <>
          <p>
            {link === links.public
              ? 'This link goes by your public address.'
              : 'Their phone must be on the same Wi-Fi as this computer.'}
          </p>
          <InvitationLink link={link} />
        </>
      ) : (
        <p>
          Phones cannot reach Doomcast yet. Join the same Wi-Fi, stop Doomcast, and start it again with{' '}
          <code>--lan</code> (<code>npm start -- --lan</code>). The table is kept.
        </p>
      )}
      <div class="row">
        {usable.length > 1 && (
          <button type="button" onClick={() => setPicked((picked + 1) % usable.length)}>
            Try another address ({picked + 1} of {usable.length})
          </button>
        )}
        <button type="button" onClick={() => open(links.local, '_blank', 'noopener')}>
          Open their page on this computer
        </button>
      </div>
    </>
  );
}

function Remote({ links }: { links: SeatLinks }) {
  if (reachesAPhone(links.public)) return <InvitationLink link={links.public} />;
  return (
    <>
      <p>A remote player needs a public address first.</p>
      <PublicAddress />
    </>
  );
}

function InChat({ name }: { name: string }) {
  const login = gmStatus.value?.seats.find((seat) => seat.name === name)?.twitch;
  return (
    <>
      <LineForm
        label="Their Twitch name"
        verb="Save"
        initial={login ?? ''}
        onSubmit={(twitch) => putSeat(name, { twitch: twitch || null })}
      />
      <p role="status">
        {login && (
          <>
            {login} plays {name} by typing <code>!roll</code> in your chat. They need no link.
          </>
        )}
      </p>
      {gmStatus.value?.twitch?.state !== 'connected' && (
        <div class="row">
          <p class="grow tone-good">Doomcast is not reading your chat yet.</p>
          <button type="button" onClick={() => openTab('Stream')}>
            Set up Twitch
          </button>
        </div>
      )}
    </>
  );
}

const PLACES = ['Same room', 'Remote', 'Twitch chat'] as const;

function Invite({ name }: { name: string }) {
  const [place, setPlace] = useState<(typeof PLACES)[number]>();
  const [links, setLinks] = useState<SeatLinks>();
  const wanted = place !== undefined;
  useEffect(() => {
    if (wanted) putSeat(name).then((seat) => setLinks(seat?.links));
  }, [wanted, gmStatus.value?.addresses.public]);
  return (
    <>
      <p>Are they in the same room, remote, or in Twitch chat?</p>
      <div class="row">
        {PLACES.map((each) => (
          <Pill key={each} on={each === place} onClick={() => setPlace(each)}>
            {each}
          </Pill>
        ))}
      </div>
      {links && place === 'Same room' && <InPerson links={links} />}
      {links && place === 'Remote' && <Remote links={links} />}
      {place === 'Twitch chat' && <InChat name={name} />}
    </>
  );
}

export function InviteButton({ name }: { name: string }) {
  return (
    <DialogButton label="Invite" name={`Invite ${name}’s player`} title={`Invite ${name}’s player`}>
      {() => <Invite name={name} />}
    </DialogButton>
  );
}

function NewSeat() {
  const [made, setMade] = useState<string>();
  if (made) return <Invite name={made} />;
  async function make(name: string): Promise<void> {
    const seat = await orToast(api.seats.$post({ json: { name: name || null } }));
    setMade(seat?.name);
  }
  return (
    <>
      <p>
        They make or pick a character on their phone, where the game allows. Or give them one later, with “Play as…”.
      </p>
      <LineForm label="The player’s name" verb="Next" onSubmit={make} />
    </>
  );
}

export function NewSeatButton() {
  return (
    <DialogButton label="Invite a player who has no character yet" title="Invite a player">
      {() => <NewSeat />}
    </DialogButton>
  );
}
