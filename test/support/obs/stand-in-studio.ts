const refuse = (code, comment) => {
  throw { code, comment };
};

const SIZELESS = ['pulse_input_capture'];
const UNMOVED = {
  positionX: 0,
  positionY: 0,
  rotation: 0,
  scaleX: 1,
  scaleY: 1,
  alignment: 5,
  boundsType: 'OBS_BOUNDS_NONE',
  boundsAlignment: 0,
  boundsWidth: 0,
  boundsHeight: 0,
  cropLeft: 0,
  cropRight: 0,
  cropTop: 0,
  cropBottom: 0,
};
const GREY_DOT =
  'data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg==';

/** The scenes and sources of a stand-in OBS, and the requests that it answers, with obs-websocket 5.5's status codes. */
export function studio(emit) {
  let lastId = 0;
  const state = {
    canvas: { baseWidth: 2560, baseHeight: 1440, outputWidth: 1280, outputHeight: 720 },
    kinds: ['browser_source', 'color_source', 'ffmpeg_source', 'v4l2_input', 'window_capture', ...SIZELESS],
    collection: 'Untitled',
    live: 'Table',
    /** In Studio Mode, `copy` is what viewers see: the live scene's items as they were at the last transition. */
    studioMode: false,
    duplicateScene: true,
    copy: undefined,
    preview: null,
    /** The media sources that are playing. */
    playing: new Set(),
    /** Scenes and groups by name, each a list of items. */
    scenes: { Table: [], Cellar: [] },
    groups: {},
    inputs: {},
    /** `off`, `paused`, or the format that is being written. */
    recording: 'off',
    /** How many milliseconds the recording holds. */
    recorded: 0,
    chapters: [],
    refreshed: [],
  };

  const input = (name) => state.inputs[name] ?? refuse(state.scenes[name] ? 602 : 600, `No source named ${name}.`);
  const items = (name) => state.scenes[name] ?? state.groups[name] ?? refuse(state.inputs[name] ? 602 : 600);
  const item = ({ sceneName, sceneItemId }) => items(sceneName).find(({ id }) => id === sceneItemId) ?? refuse(600);
  function sizeOf(source) {
    const { kind, settings = {} } = state.inputs[source] ?? {};
    const { width = state.canvas.baseWidth, height = state.canvas.baseHeight } = settings;
    return SIZELESS.includes(kind) ? { sourceWidth: 0, sourceHeight: 0 } : { sourceWidth: width, sourceHeight: height };
  }
  const listed = (list) => ({
    sceneItems: list.map(({ id, source, enabled, transform }) => ({
      inputKind: state.inputs[source]?.kind ?? null,
      sceneItemTransform: { ...UNMOVED, ...sizeOf(source), ...transform },
      sceneItemId: id,
      sourceName: source,
      sceneItemEnabled: enabled,
      sourceType: state.inputs[source] ? 'OBS_SOURCE_TYPE_INPUT' : 'OBS_SOURCE_TYPE_SCENE',
      isGroup: state.inputs[source] ? null : source in state.groups,
    })),
  });
  function record(recording, ...steps) {
    state.recording = recording;
    for (const step of steps) {
      const outputActive = step === 'STARTED' || step === 'RESUMED';
      emit('RecordStateChanged', { outputActive, outputState: `OBS_WEBSOCKET_OUTPUT_${step}` });
    }
  }
  const filter = ({ sourceName, filterName }) => (filterName in input(sourceName).filters ? filterName : refuse(600));

  const shownBy = (list) =>
    list.flatMap(({ source, enabled }) =>
      enabled ? [source, ...shownBy(state.scenes[source] ?? state.groups[source] ?? [])] : [],
    );
  const active = () => (state.copy ? shownBy(state.copy) : [state.live, ...shownBy(items(state.live))]);
  const goLive = (sceneName) => {
    state.live = items(sceneName) && sceneName;
    state.copy = state.studioMode && state.duplicateScene ? structuredClone(items(sceneName)) : undefined;
    emit('CurrentProgramSceneChanged', { sceneName });
  };

  const requests = {
    GetVersion: () => ({ obsVersion: '30.2.3', rpcVersion: 1, availableRequests: Object.keys(requests) }),
    GetVideoSettings: () => state.canvas,
    GetInputKindList: () => ({ inputKinds: state.kinds }),
    GetSceneCollectionList: () => ({ currentSceneCollectionName: state.collection }),
    GetSceneList: () => ({
      currentProgramSceneName: state.live,
      currentPreviewSceneName: state.preview,
      scenes: Object.keys(state.scenes)
        .reverse()
        .map((sceneName) => ({ sceneName })),
    }),
    GetCurrentProgramScene: () => ({ sceneName: state.live, currentProgramSceneName: state.live }),
    SetCurrentProgramScene: ({ sceneName }) => goLive(sceneName),
    SetSceneName({ sceneName, newSceneName }) {
      const renamed = (name) => (name === sceneName ? newSceneName : name);
      state.scenes = Object.fromEntries(Object.entries(state.scenes).map(([name, list]) => [renamed(name), list]));
      state.live = renamed(state.live);
      emit('SceneNameChanged', { oldSceneName: sceneName, sceneName: newSceneName });
    },
    GetStudioModeEnabled: () => ({ studioModeEnabled: state.studioMode }),
    SetStudioModeEnabled({ studioModeEnabled }) {
      state.studioMode = studioModeEnabled;
      state.preview = studioModeEnabled ? state.live : null;
      goLive(state.live);
    },
    TriggerStudioModeTransition: () => (state.studioMode ? goLive(state.preview) : refuse(506)),
    GetSourceActive({ sourceName }) {
      if (!(sourceName in { ...state.inputs, ...state.scenes, ...state.groups })) refuse(600);
      return { videoActive: active().includes(sourceName) };
    },
    /** As in OBS, it succeeds for a source that is no media. */
    TriggerMediaInputAction({ inputName, mediaAction }) {
      const [, action] =
        /^OBS_WEBSOCKET_MEDIA_INPUT_ACTION_(PLAY|PAUSE|STOP|RESTART|NEXT|PREVIOUS)$/.exec(mediaAction) ?? refuse(400);
      if (input(inputName).kind !== 'ffmpeg_source') return;
      state.playing[['PAUSE', 'STOP'].includes(action) ? 'delete' : 'add'](inputName);
    },
    GetInputList: () => ({
      inputs: Object.entries(state.inputs).map(([inputName, { kind }]) => ({ inputName, unversionedInputKind: kind })),
    }),
    CreateInput({ sceneName, inputName, inputKind, inputSettings = {}, sceneItemEnabled }) {
      items(sceneName);
      if (inputName in { ...state.inputs, ...state.scenes, ...state.groups }) refuse(601);
      if (!state.kinds.includes(inputKind)) refuse(605);
      state.inputs[inputName] = { kind: inputKind, settings: inputSettings, filters: {} };
      return requests.CreateSceneItem({ sceneName, sourceName: inputName, sceneItemEnabled });
    },
    GetInputSettings: ({ inputName }) => ({
      inputKind: input(inputName).kind,
      inputSettings: input(inputName).settings,
    }),
    SetInputSettings({ inputName, inputSettings, overlay = true }) {
      input(inputName).settings = { ...(overlay && input(inputName).settings), ...inputSettings };
    },
    PressInputPropertiesButton({ inputName, propertyName }) {
      if (input(inputName).kind !== 'browser_source' || propertyName !== 'refreshnocache') refuse(600);
      state.refreshed.push(inputName);
    },
    CreateSceneItem({ sceneName, sourceName, sceneItemEnabled = true }) {
      if (sourceName === sceneName) refuse(703);
      if (!(sourceName in { ...state.inputs, ...state.scenes, ...state.groups })) refuse(600);
      items(sceneName).push({ id: ++lastId, source: sourceName, enabled: sceneItemEnabled });
      return { sceneItemId: lastId };
    },
    GetSceneItemList: ({ sceneName }) => listed(state.groups[sceneName] ? refuse(602) : items(sceneName)),
    GetGroupSceneItemList: ({ sceneName }) => listed(state.scenes[sceneName] ? refuse(602) : items(sceneName)),
    GetSceneItemId: ({ sceneName, sourceName }) => ({
      sceneItemId: items(sceneName).find(({ source }) => source === sourceName)?.id ?? refuse(600),
    }),
    GetSceneItemEnabled: (data) => ({ sceneItemEnabled: item(data).enabled }),
    SetSceneItemEnabled(data) {
      item(data).enabled = data.sceneItemEnabled;
    },
    SetSceneItemTransform(data) {
      item(data).transform = { ...item(data).transform, ...data.sceneItemTransform };
    },
    GetSourceScreenshot({ sourceName, imageWidth, imageHeight }) {
      if ([imageWidth, imageHeight].some((side) => side < 8 || side > 4096)) refuse(402);
      return { imageData: input(sourceName).settings.picture ?? GREY_DOT };
    },
    GetSourceFilterList: ({ sourceName }) => ({
      filters: Object.entries(state.inputs[sourceName]?.filters ?? {}).map(([filterName, filterEnabled]) => ({
        filterName,
        filterEnabled,
      })),
    }),
    GetSourceFilter: (data) => ({ filterEnabled: input(data.sourceName).filters[filter(data)] }),
    SetSourceFilterEnabled(data) {
      input(data.sourceName).filters[filter(data)] = data.filterEnabled;
    },
    GetReplayBufferStatus: () => refuse(604, 'Replay buffer is not available.'),
    SaveReplayBuffer: () => refuse(604, 'Replay buffer is not available.'),
    GetRecordStatus: () => ({
      outputActive: state.recording !== 'off',
      outputPaused: state.recording === 'paused',
      outputDuration: state.recorded,
    }),
    StartRecord: () => record('mkv', 'STARTING', 'STARTED'),
    PauseRecord: () => record('paused', 'PAUSED'),
    ResumeRecord: () => record('mkv', 'RESUMED'),
    StopRecord: () => record('off', 'STOPPING', 'STOPPED'),
    SplitRecordFile: () => emit('RecordFileChanged', { newOutputPath: '/videos/next.mkv' }),
    CreateRecordChapter({ chapterName }) {
      if (state.recording === 'off') refuse(501);
      if (state.recording !== 'hybrid') refuse(702, 'Verify that the output being used supports chapter markers.');
      state.chapters.push(chapterName);
    },
  };
  return { state, requests };
}
