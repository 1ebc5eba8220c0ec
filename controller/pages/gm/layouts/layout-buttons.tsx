import { DEFAULT_LAYOUT, type Layout, layoutCalled, layoutNames, MAIN_LAYOUT } from '../../../../wire/show.ts';
import { changeShow } from '../../connection/api.ts';
import { show } from '../../connection/table.ts';
import { ConfirmButton } from '../../controls/confirm.tsx';
import { CopyButton } from '../../controls/copy-button.tsx';
import { DialogButton } from '../../controls/dialog.tsx';
import { LineForm } from '../../controls/form.tsx';
import { Pill } from '../../controls/pill.tsx';
import { RequestButton } from '../../controls/request-button.tsx';
import { toast } from '../../controls/toasts.tsx';
import { addressWith, useOverlayUrl } from '../links/overlay-link.ts';
import { deleteOpenLayout, open, openLayout, openName, renameOpenLayout, store } from './editing.ts';
import { obsScenes } from './scenes.ts';

async function add(name: string, layout: Layout): Promise<boolean> {
  const taken = layoutCalled(show.value, name);
  // An address cannot carry a name of dots alone, or none.
  const refusal = taken ? `There is a layout called ${taken} already.` : /^\.*$/.test(name) && 'Give it a name.';
  if (refusal) toast(refusal, 'bad');
  if (refusal || !(await store(name, layout))) return false;
  open(name);
  return true;
}

function NewLayout({ from, onDone }: { from: Layout; onDone: () => void }) {
  const addAs = async (name: string): Promise<unknown> => (await add(name, from)) && onDone();
  const scenes = obsScenes()?.scenes.filter(
    ({ name, layout }) => layout === MAIN_LAYOUT && !layoutCalled(show.value, name),
  );
  return (
    <>
      <LineForm label="Its name" verb="Add it" placeholder="Map" onSubmit={addAs} />
      <p class="muted">A layout with the name of a scene in OBS goes on air with that scene.</p>
      <div class="row">
        {scenes?.map(({ name }) => (
          <RequestButton key={name} onPress={() => addAs(name)}>
            {name}
          </RequestButton>
        ))}
      </div>
    </>
  );
}

/** Picks the layout to edit, and adds, copies, renames and deletes layouts. */
export function LayoutButtons() {
  const overlay = useOverlayUrl();
  const [name, names, live] = [openName.value, layoutNames(show.value), show.value.liveLayout ?? MAIN_LAYOUT];
  return (
    <div class="row layout-buttons">
      <fieldset class="row" aria-label="Layouts">
        {names.map((each) => (
          <Pill key={each} on={each === name} onClick={() => open(each)}>
            {each}
            {each === live && names.length > 1 && <small> ● on air</small>}
          </Pill>
        ))}
        <DialogButton label="+ Layout" title="A new layout" class="quiet">
          {(close) => <NewLayout from={DEFAULT_LAYOUT} onDone={close} />}
        </DialogButton>
      </fieldset>
      <div class="row">
        {name !== live && <RequestButton onPress={() => changeShow({ liveLayout: name })}>Put on air</RequestButton>}
        <DialogButton label="Duplicate" title={`A copy of ${name}`}>
          {(close) => <NewLayout from={openLayout.value} onDone={close} />}
        </DialogButton>
        {name !== MAIN_LAYOUT && (
          <>
            <DialogButton label="Rename" title={`Rename ${name}`}>
              {(close) => (
                <>
                  <LineForm
                    label="Its name"
                    verb="Rename"
                    initial={name}
                    onSubmit={async (to) => (await renameOpenLayout(to)) && close()}
                  />
                  <p class="muted">It keeps its scenes. A source that has this layout’s address needs the new one.</p>
                </>
              )}
            </DialogButton>
            <ConfirmButton label="Delete" question={`Delete the layout ${name}?`} onConfirm={deleteOpenLayout} />
          </>
        )}
        {overlay && names.length > 1 && (
          <CopyButton text={addressWith(overlay, { layout: name })} label="Copy its address" />
        )}
      </div>
    </div>
  );
}
