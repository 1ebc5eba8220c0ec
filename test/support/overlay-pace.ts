/** Cues take a tenth of their time, unless a test asks for real time. */
export const QUICK_PACE = 0.1;

/**
 * Gives the overlay ten frames a second, also inside the GM's page. Its motion follows the clock, so it ends the same,
 * and drawing every frame in software would be most of a test's work.
 */
export const FEW_FRAMES = `if (location.pathname === '/overlay') {
  window.requestAnimationFrame = (work) => setTimeout(() => work(performance.now()), 100);
  window.cancelAnimationFrame = (timer) => clearTimeout(timer);
}`;
