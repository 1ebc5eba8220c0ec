import { onOrOff, type RulesFrom, type Setting } from '../../play/index.ts';
import { INJURY_TABLE } from './tables/injuries.ts';
import { TRAUMA_TABLE } from './tables/traumas.ts';

export const LONGEST_SCENE = 9999;

const sceneMinutes: Setting<number> = {
  label: 'Minutes that a narrative scene takes',
  initial: 30,
  min: 0,
  max: LONGEST_SCENE,
};

export const settings = {
  droppedHorrorCounts: onOrOff('A horror 1 causes trauma even when it is dropped', true),
  sceneMinutes,
};

export const content = { injuries: INJURY_TABLE, traumas: TRAUMA_TABLE };

export type ArkhamRules = RulesFrom<typeof settings, typeof content>;
