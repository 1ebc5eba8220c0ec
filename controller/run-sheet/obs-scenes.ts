/** OBS's scenes, for the run sheet. Each is refused if OBS is not connected, or lacks the scene. */
export interface ObsScenes {
  mustHave(scene: string): Promise<void>;
  changeTo(scene: string, signal: AbortSignal): Promise<void>;
}
