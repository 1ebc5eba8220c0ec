import type { RoomId } from '../rooms/map.ts';

// The House reads these aloud. The stream shows the first sentence of each, so that one must stand alone.

export const OPENING =
  'The house on the hill has been ill for years, and now the town has caught it. A crack that began in its north wall has crossed the churchyard and reached the market square. People wake tired, and a little less themselves. Madeline Usher has begged everyone she knows for help, and tonight you are all who would go in. The front door is already open. Where do you go first?';

export const ON_ENTERING: Record<RoomId, string> = {
  brewery:
    'The air is so thick with spirits that your candle burns blue. Casks climb into the dark on either hand, and copper pipes wander among them, ticking. Nobody has brewed here in thirty years. Something is still fermenting.',
  study:
    'Every drawer in the study has been pulled out, as if by someone looking for a way to stop. Paper lies ankle deep. The ink on the topmost page is wet, and there are more shadows in the room than there is furniture to cast them.',
  kitchen:
    'There is not a pot or a ladle in this kitchen, only flasks, clamps and things in brine. Herbs hang from the beams like small hanged men. The walls are papered, which is odd for a kitchen, in a yellow that you can very nearly smell.',
  cellar:
    'The key turns as if it were being pulled from the other side. You count the stairs going down, and give up at two hundred. It grows warmer. Far ahead there is a line of red light under a door, and the handrail has a pulse.',
  library:
    'The shelves go up until they lean together, and every book has stopped whispering at once. Half are in alphabets that no hand could have made. If anything can unpick the ward on the doors, it is written down in here.',
  armory:
    'Four hundred years of sharp things hang on these walls, all rusted past use. You walk between them with your elbows in. Your footsteps ring on the flagstones, and when you stop, one pair takes a moment longer.',
  attic:
    'Ladder leads to ladder, until you are no longer sure that you are climbing up. The attic has one window, wide open, and the ward hums across it like a wasp. Behind you, among the trunks and dust sheets, something shifts its weight.',
  bedroom:
    'Moonlight lies across the great bed like a spill that nobody has wiped up. The sheets have never been slept in; the long box beside them has. There is no mirror. There is, on the rug, a quantity of coarse grey hair.',
  escape:
    'You read the marked page aloud, and the ward goes out of the doors like a held breath. Dracula turns, still smiling, and the dagger goes in under his collarbone. He looks at it. He looks at his own blood, which he has not seen for four centuries. Then he puts down his glass.',
};

export const ON_FINISHING: Record<RoomId, string> = {
  brewery:
    'The last vat has eaten through its own tap, and you catch the acid in a stoneware bottle. It mutters against the cork. You carry it well away from your body.',
  study:
    'The shadows slink back under the furniture, and leave an iron key on the blotter. It is as long as your hand, and as warm.',
  kitchen:
    'At the back of the larder stands a crock of potted beef, sealed in fat and perfectly sound. You eat it with your fingers, standing up, and feel almost like people again.',
  cellar:
    'Behind the last door hangs a heart the size of a hay wagon, and the moon turns red. Its veins run up into every wall, and out under the town, and in them you can hear your neighbours calling. You run. In the hall a cold light has sealed each door and window, and a tall man in evening dress is filling his glass from the wainscot. "You have seen my cellar," says Dracula, "so you will understand that I must insist you stay." The rooms you knew are gone. Until you escape, there are only these.',
  library:
    'One spellbook lies open on the lectern, at a charm for turning a ward inside out. You mark the place with a bootlace. The book shivers when you shut it, and then lies still under your arm.',
  armory:
    'In a glass case at the far end lies a silver dagger, the only thing here that has not rusted. The red moonlight bends to go around it. It seems to know whom it is for.',
  attic:
    'Under a christening gown you find a strongbox, and in the strongbox a stick of dynamite. It is sweating slightly. So are you.',
  bedroom:
    'On the nightstand is a small leather pouch, holding nothing but a puff of silver mist. You sneeze. You wait for something dreadful or wonderful to follow, and nothing does.',
  escape:
    'Far below, the great heart bursts, and you run through the open doors into clean air. Behind you the crack runs up the wall to the chimneys, and the house folds along it like a letter. The moon drains to white. Down in the town, one by one, the windows are lighting, and someone is calling a child in by its right name.',
};

export const ACID_POURED =
  'You tip the acid over the flesh that covers the cellar door, and somewhere upstairs the house screams. It shrinks, blisters and runs away between the boards. Underneath is an oak trapdoor with a keyhole as long as your finger.';

export const FLESH_WALL =
  'Where the cellar door should be, a mound of living flesh has grown across the floor. It rises and falls. Deep inside it you can make out planks and a hinge, and wherever you push, it pushes back.';

export const TRAPDOOR_LOCKED =
  'The trapdoor lies bare in its ring of slime, and will not lift for all of you together. Warm air sighs through the keyhole, in and out.';

export const EXIT_BARRED =
  'Dracula stands between you and the front door, and raises his glass an inch. Behind him the ward burns cold across the frame. You have nothing yet that would serve against both.';

export const KEY_FITS = 'A key like this wants a keyhole like the one in the cellar door.';

export const HOUSE_WINS =
  'The last candle rolls a little way across the floor, and goes out. Somewhere below, a great heart beats stronger for the meal. By morning there will be new voices in the walls, and the crack will have reached the school. Nobody escapes the House of Madness.';
