/** What a stored campaign must still read as in any later release, which may add values but lose none. */
export async function factsOf(c) {
  const { seq, game, values, characters, foes } = await c.table();
  const plain = (plates) => plates.map(({ name, values }) => ({ name, values }));
  const lines = async (key) =>
    (await c.log(key)).map(({ summary, rolls }) => [summary, rolls.map(({ total }) => total)]);
  return {
    table: { seq, game, values, characters: plain(characters), foes: plain(foes) },
    log: await lines(),
    publicLog: await lines(null),
    seats: c.live.gmStatus.seats.map(({ name, twitch }) => ({ name, twitch })),
    playersEnterDice: c.live.campaign.table.rules.settings.playersEnterDice,
  };
}
