interface Props<Name extends string> {
  names: readonly Name[];
  open: Name;
  /** The tabs that get a dot, because something waits there. */
  marked?: Partial<Record<Name, boolean>>;
  onOpen: (name: Name) => void;
}

export function TabButtons<Name extends string>({ names, open, marked, onOpen }: Props<Name>) {
  return names.map((name) => (
    <button key={name} type="button" class="tab" aria-current={name === open} onClick={() => onOpen(name)}>
      {name}
      {marked?.[name] && name !== open && (
        <span class="tone-good" role="img" aria-label="(waiting for you)">
          ●
        </span>
      )}
    </button>
  ));
}
