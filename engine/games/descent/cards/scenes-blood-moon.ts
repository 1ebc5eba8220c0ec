import type { SceneCard } from './schema.ts';

export const BLOOD_MOON_SCENES: Record<string, SceneCard> = {
  'The Librarian': {
    room: 'library',
    text: 'A grey woman with no lower half drifts down the aisle. She points to a sign that says SILENCE, and then to your heart, which is making a noise.',
    options: [
      {
        label: 'Still your heart for a moment',
        roll: 'arc',
        success: {
          text: 'For nine seconds you are perfectly dead. She nods, stamps your hand and moves on. It was very restful.',
          heal: 4,
        },
        failure: { text: 'It skips, and comes back louder. She reaches in and shushes it.', damage: 4 },
      },
      {
        label: 'Slip away between the stacks',
        roll: 'dex',
        success: { text: 'You are three aisles off before she has found her spectacles.' },
        failure: { text: 'You bring down the whole of Theology.', who: 'all', damage: 2 },
      },
      {
        label: 'Ask for a book that cannot exist',
        roll: 'int',
        success: { text: 'She goes off to look, with a dreadful gleam. She may be some centuries.' },
        failure: { text: 'They have it. It is overdue, in your name, and she collects the fine.', damage: 4 },
      },
    ],
  },
  'Your Biography': {
    room: 'library',
    text: 'A slim volume has your name on its spine. The bookmark is very near the end.',
    options: [
      {
        label: 'Read ahead, and look for a mistake',
        roll: 'int',
        success: {
          text: 'The author has your birthday wrong. The whole last chapter fades, and a bottle is pressed in the blank pages.',
          item: 'Laudanum',
        },
        failure: { text: 'It is accurate, and so well written that you feel it happen.', damage: 5 },
      },
      {
        label: 'Tear out the last page',
        roll: 'dex',
        success: { text: 'It comes away cleanly. You now end in the middle of a' },
        failure: { text: 'It tears crooked, and so do you.', damage: 4 },
      },
      { label: 'Put it back on the shelf', success: { text: 'You file it under Fiction, and hope.' } },
    ],
  },
  'The Duelling Case': {
    room: 'armory',
    text: 'A pistol lies on velvet with one bright bullet beside it. Fine wires run from the case to a dozen crossbows, all aimed at where you are standing.',
    options: [
      {
        label: 'Lift it between the wires',
        roll: 'dex',
        success: {
          text: 'Not a wire trembles. The bullet is silver, and somebody has bitten it for luck.',
          item: 'Silver Bullet',
        },
        failure: { text: 'Eleven of the crossbows have rusted solid.', damage: 5 },
      },
      {
        label: 'Work out which wire to cut',
        roll: 'int',
        success: {
          text: 'They all run back to one peg. You pull it, and help yourself. The bullet is silver.',
          item: 'Silver Bullet',
        },
        failure: { text: 'The room makes a sound like a harp falling downstairs.', who: 'all', damage: 2 },
      },
      {
        label: 'Leave it where it is',
        success: { text: 'You step carefully aside. The crossbows turn to watch you go.' },
      },
    ],
  },
  'The Last Muster': {
    room: 'armory',
    text: 'A drum starts up with no drummer. Dead soldiers form ranks out of the dust, and their sergeant asks, through no jaw, whose side you are on.',
    options: [
      {
        label: 'Tell them that the war is over',
        roll: 'arc',
        success: {
          text: 'Nobody had told them. They stack their arms and go, and their surgeon looks you over on his way.',
          who: 'all',
          heal: 3,
        },
        failure: { text: 'They have heard that one before.', who: 'random', damage: 5 },
      },
      {
        label: 'Guess the password from their banner',
        roll: 'int',
        success: { text: '"Home by harvest," you say. They present arms, and blow away.' },
        failure: { text: 'That was the other side’s.', damage: 4 },
      },
    ],
  },
  'The Rocking Horse': {
    room: 'attic',
    text: 'A rocking horse is going full tilt under the eaves. Its rider is a dust sheet, about six years old, who wants to know if you will play.',
    options: [
      {
        label: 'Play hide-and-seek',
        roll: 'dex',
        success: {
          text: 'You fold yourself into a hatbox, and win. The child kisses everyone better, and it works.',
          who: 'all',
          heal: 4,
        },
        failure: { text: 'You are found. The forfeit is a tooth, and it takes the wrong one first.', damage: 4 },
      },
      {
        label: 'Tell a bedtime story',
        roll: 'int',
        success: {
          text: 'By the second dragon the horse has slowed. By the third, the sheet lies flat, and you all breathe easier.',
          who: 'all',
          heal: 3,
        },
        failure: { text: 'It has heard it, and throws a tantrum, and several trunks.', who: 'all', damage: 3 },
      },
      {
        label: 'Lift the sheet, gently',
        roll: 'arc',
        success: { text: 'You say the name that is sewn in the hem. There is a small, glad sound, going up.', heal: 6 },
        failure: { text: 'You should not have looked.', damage: 5 },
      },
    ],
  },
  'The Portrait': {
    room: 'attic',
    text: 'Behind a curtain hangs a portrait of a beautiful young man, gone green with other people’s sins. "There is room in here for your wounds," he says.',
    options: [
      {
        label: 'Press your hand to the canvas',
        roll: 'arc',
        success: { text: 'Your hurts slide off into the paint. He winces, and thanks you for the novelty.', heal: 10 },
        failure: { text: 'The trade goes the other way.', damage: 5 },
      },
      {
        label: 'Read the small print on the frame',
        roll: 'int',
        success: { text: 'You strike out the clause about souls. He sulks, but honours the rest.', heal: 6 },
        failure: { text: 'By reading this far, it says, you have agreed.', damage: 3 },
      },
      { label: 'Draw the curtain', success: { text: '"They always come back," he says, muffled.' } },
    ],
  },
  'The Three Sisters': {
    room: 'bedroom',
    text: 'Three ladies in old wedding dresses are sitting on the ceiling. They say that you look worn out, and ought to lie down for just a minute.',
    options: [
      {
        label: 'Stare them down',
        roll: 'arc',
        success: {
          text: 'The eldest blinks first. They go out by the keyhole, in a huff, and you do rest for just a minute.',
          who: 'all',
          heal: 4,
        },
        failure: { text: 'It is a very soft bed. You wake lighter by a pint.', damage: 5 },
      },
      {
        label: 'Spill a box of pins for them to count',
        roll: 'int',
        success: { text: 'They cannot help themselves. "Four hundred and six," you hear, "four hundred and seven."' },
        failure: { text: 'They count very fast.', who: 'all', damage: 3 },
      },
      {
        label: 'Dive under the bed and out the far side',
        roll: 'dex',
        success: { text: 'They land on the mattress in a snarl of lace, and fall to blaming each other.' },
        failure: { text: 'There is a fourth sister.', damage: 4 },
      },
    ],
  },
  'The Box of Earth': {
    room: 'bedroom',
    text: 'The long box is full of foreign soil, with the shape of a man pressed into it. The soil is breathing.',
    options: [
      {
        label: 'Say the burial service over it',
        roll: 'arc',
        success: { text: 'It stops. Downstairs a glass shatters, and you have not felt so well all night.', heal: 6 },
        failure: { text: 'It gives the responses, in your voice, and you feel the first spadeful land.', damage: 4 },
      },
      {
        label: 'Tip it out of the window',
        roll: 'dex',
        success: { text: 'The ward lets dirt through. It falls on the roses, which scream.' },
        failure: {
          text: 'It is heavier than a country. It lands on whoever has the other end.',
          who: 'random',
          damage: 5,
        },
      },
      {
        label: 'Shut the lid',
        success: { text: 'You sit on it until the breathing slows. Nobody suggests looking again.' },
      },
    ],
  },
};
