import type { SceneCard } from './schema.ts';

export const NORMAL_SCENES: Record<string, SceneCard> = {
  'The Knocking Cask': {
    room: 'brewery',
    text: 'Something inside the largest cask is knocking, politely, three times and then a pause. The chalk on the lid says NOT YET.',
    options: [
      {
        label: 'Knock back',
        roll: 'arc',
        success: {
          text: 'You find the rhythm, and it is a lullaby. The knocking slows, and stops, and the tap pours you one small bottle in thanks.',
          item: 'Brandy',
        },
        failure: {
          text: 'You have said something unforgivable. The answer comes through the staves and through your ribs.',
          damage: 3,
        },
      },
      {
        label: 'Draw the bung and jump clear',
        roll: 'dex',
        success: { text: 'Forty gallons go past you, with something pale swimming in them. It leaves by the drain.' },
        failure: {
          text: 'The bung takes you in the chest, and something pale treads on you on its way out.',
          damage: 3,
        },
      },
      {
        label: 'Take the chalk’s advice',
        success: {
          text: 'You tiptoe past. The knocking follows you along the wall for a while, and sounds disappointed.',
        },
      },
    ],
  },
  'The Screaming Still': {
    room: 'brewery',
    text: 'The copper still begins to whistle, then to shriek. Its needle goes past DANGER to a word that has been scratched out. Rivets are starting to turn.',
    options: [
      {
        label: 'Trace the pipes to the right valve',
        roll: 'int',
        success: {
          text: 'Third from the left, a quarter turn. The still sighs like a man taking off his boots, and drips a flask of clear oil.',
          item: 'Lamp Oil',
        },
        failure: { text: 'It was the fourth from the left. The room fills with scalding gin.', who: 'all', damage: 2 },
      },
      {
        label: 'Kick the fire out from under it',
        roll: 'dex',
        success: { text: 'Coals skitter across the wet floor and die. The shriek sinks to a grumble.' },
        failure: { text: 'The coals go up your sleeve, and take some finding.', damage: 3 },
      },
    ],
  },
  'The Unfinished Letter': {
    room: 'study',
    text: 'A pen is writing by itself: "By the time you read this I shall be standing directly". It stops, and waits for someone to go on.',
    options: [
      {
        label: 'Finish the sentence harmlessly',
        roll: 'int',
        success: {
          text: 'You write "outside, in Portugal". There is a faint, receding cry. In the pen tray lies a little bottle.',
          item: 'Smelling Salts',
        },
        failure: { text: 'You cannot think of a thing. The pen writes "behind you", and is correct.', damage: 3 },
      },
      {
        label: 'Snatch the pen',
        roll: 'dex',
        success: { text: 'It wriggles like an eel, and you snap it. The ink that runs out is warm.' },
        failure: { text: 'It signs its name across the back of your hand, deeply.', damage: 2 },
      },
      {
        label: 'Ask who is writing',
        roll: 'arc',
        success: { text: '"Roderick," it writes, and then, "Mind the cellar," and lies down.' },
        failure: {
          text: 'It tells you. It takes eleven years, and nobody else notices that you were gone.',
          damage: 3,
        },
      },
    ],
  },
  'One Shadow Too Many': {
    room: 'study',
    text: 'You count your shadows on the wall, and count again. The extra one has noticed. It is edging towards yours with its hands out.',
    options: [
      {
        label: 'Order it back to its owner',
        roll: 'arc',
        success: { text: 'It droops, and slides under the door in the direction of the churchyard.' },
        failure: {
          text: 'It has no owner. It tries each of you on for size, and it is very cold.',
          who: 'all',
          damage: 2,
        },
      },
      {
        label: 'Move the lamps to trap it',
        roll: 'int',
        success: {
          text: 'Three lamps and a shaving mirror, and it has nowhere left to fall. It goes out with a squeak.',
        },
        failure: { text: 'Now there are five of it.', who: 'random', damage: 4 },
      },
      {
        label: 'Blow out the candle',
        success: {
          text: 'No light, no shadows. You feel your way on, and bark your shin on something that says sorry.',
          damage: 1,
        },
      },
    ],
  },
  'The Jars': {
    room: 'kitchen',
    text: 'Three jars have lost their labels. One is a tonic, and the other two are watching you.',
    options: [
      {
        label: 'Test each with a silver spoon',
        roll: 'int',
        success: { text: 'Two spoons turn black. The third jar tastes of liquorice and good news.', heal: 4 },
        failure: { text: 'All three spoons dissolve, and the fumes go straight to the lungs.', damage: 3 },
      },
      {
        label: 'Drink whichever feels friendliest',
        roll: 'arc',
        success: { text: 'It goes down purring. You feel that you could wrestle a horse.', heal: 6 },
        failure: { text: 'It was only being polite.', damage: 4 },
      },
      {
        label: 'Turn them to face the wall',
        success: { text: 'There is a small wet sound as they turn themselves back.' },
      },
    ],
  },
  'The Dumbwaiter': {
    room: 'kitchen',
    text: 'A bell rings. The dumbwaiter arrives from a floor that the house does not have, bearing a covered dish and a card with your name on it.',
    options: [
      {
        label: 'Grab the dish before the hatch falls',
        roll: 'dex',
        success: {
          text: 'The hatch bites air. Under the cover is hot bread, enough for everyone, and you do not ask.',
          who: 'all',
          heal: 2,
        },
        failure: { text: 'The hatch has been waiting years for a wrist.', damage: 3 },
      },
      {
        label: 'Send it back, with a correct note',
        roll: 'int',
        success: {
          text: 'You regret that you are dining elsewhere. Upstairs, something is impressed by your manners.',
        },
        failure: { text: 'You misspell its title. The cutlery drawer opens by itself.', who: 'random', damage: 3 },
      },
    ],
  },
  'The Stair That Swallows': {
    room: 'cellar',
    text: 'The steps have turned soft and ribbed, and they have begun to move, all one way, like a throat.',
    options: [
      {
        label: 'Lead a run down the handrail',
        roll: 'dex',
        success: { text: 'You shoot out at the bottom in a heap, undigested.' },
        failure: { text: 'It squeezes. You arrive at the bottom a good deal narrower.', who: 'all', damage: 2 },
      },
      {
        label: 'Find the nerve and press it',
        roll: 'int',
        success: { text: 'Just behind the ninth step. The staircase coughs, and is stone again.' },
        failure: { text: 'That was the other nerve.', damage: 4 },
      },
    ],
  },
  'Voices in the Pipes': {
    room: 'cellar',
    text: 'A thick red pipe runs along the wall, and the baker’s wife is inside it, asking if it is morning yet. Then the sexton. Then a child.',
    options: [
      {
        label: 'Promise to bring them home',
        roll: 'arc',
        success: {
          text: 'They believe you. It is like standing in the sun, and something small and holy drops from a joint in the pipe.',
          item: 'Crucifix',
        },
        failure: { text: 'They all take hold of the promise at once, and pull.', damage: 4 },
      },
      {
        label: 'Tie off the pipe',
        roll: 'dex',
        success: { text: 'One good knot. Up in the town, somebody wakes feeling better.' },
        failure: { text: 'It bursts in your hands, and lashes about like a hose.', who: 'random', damage: 4 },
      },
      {
        label: 'Stop your ears and walk on',
        success: { text: 'You can still hear them through your teeth.', who: 'all', damage: 1 },
      },
    ],
  },
};
