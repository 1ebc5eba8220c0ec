const nameOf = (page: string): string => `doomcast.${page}.key`;

/** Every browser on an iPhone is Safari inside. */
const isSafari = (): boolean => /AppleWebKit/.test(navigator.userAgent) && !/Chrom/.test(navigator.userAgent);

export function rememberKey(page: string, key: string): void {
  localStorage.setItem(nameOf(page), key);
  // The tab's own copy lets two players' pages stand side by side in one browser. The GM has only one key.
  if (page !== 'gm') sessionStorage.setItem(nameOf(page), key);
}

/** Takes `#key=…` out of the address bar and remembers it for this page. */
export function rememberedKey(page: string): string | undefined {
  const given = new URLSearchParams(location.hash.slice(1)).get('key');
  if (given) rememberKey(page, given);
  const key = (page !== 'gm' && sessionStorage.getItem(nameOf(page))) || localStorage.getItem(nameOf(page));
  const bare = location.pathname + location.search;
  // Safari clears a site's storage after a week away, and shares none with the Home Screen, so there a seat's key stays
  // in the address, for tabs and bookmarks. Its address bar shows only the host.
  if (key && page === 'play' && isSafari()) history.replaceState(null, '', `${bare}#${new URLSearchParams({ key })}`);
  else if (given) history.replaceState(null, '', bare);
  addEventListener('hashchange', () => /(key|once)=/.test(location.hash) && location.reload());
  return key ?? undefined;
}
