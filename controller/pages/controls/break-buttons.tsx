const MINUTES = [2, 5, 10, 15, 30];

export function BreakButtons({ onPick }: { onPick: (change: { breakMinutes: number }) => unknown }) {
  return (
    <>
      <span class="grow">Break</span>
      {MINUTES.map((breakMinutes) => (
        <button key={breakMinutes} type="button" onClick={() => onPick({ breakMinutes })}>
          {breakMinutes} min
        </button>
      ))}
    </>
  );
}
