import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';

interface SectionProps {
  title: string;
  /** Small buttons at the end of the title's line. */
  tools?: ComponentChildren;
  class?: string;
  children: ComponentChildren;
}

export function Section({ title, tools, class: look = '', children }: SectionProps): VNode {
  const id = useId();
  return (
    <section class={`section ${look}`} aria-labelledby={id}>
      <div class="section-head">
        <h2 id={id}>{title}</h2>
        {tools}
      </div>
      {children}
    </section>
  );
}

export function Switch({
  label,
  on,
  onChange,
}: {
  label: string;
  on: boolean;
  onChange: (on: boolean) => void;
}): VNode {
  return (
    <button type="button" class="switch" role="switch" aria-checked={on} onClick={() => onChange(!on)}>
      {label}
    </button>
  );
}

/** A button that stays pressed: one of a few choices, or a flag. */
export function Pill(props: { on: boolean; title?: string; onClick: () => void; children: ComponentChildren }): VNode {
  return (
    <button type="button" class="pill" aria-pressed={props.on} title={props.title} onClick={props.onClick}>
      {props.children}
    </button>
  );
}

/** A form of plain inputs, which hands over what they hold. */
export function Form(props: {
  class: string;
  onSubmit: (fields: FormData) => void;
  children: ComponentChildren;
}): VNode {
  return (
    <form
      class={props.class}
      onSubmit={(event) => {
        event.preventDefault();
        props.onSubmit(new FormData(event.currentTarget));
      }}
    >
      {props.children}
    </form>
  );
}

interface LineFormProps {
  label: string;
  verb: string;
  initial?: string;
  placeholder?: string;
  onSubmit: (text: string) => void;
}

/** One labelled line of text, and the button that sends it. */
export function LineForm({ label, verb, initial = '', placeholder, onSubmit }: LineFormProps): VNode {
  return (
    <Form class="line-form" onSubmit={(fields) => onSubmit(String(fields.get('line')).trim())}>
      <label class="labelled grow">
        {label}
        <input
          key={initial}
          type="text"
          name="line"
          autocomplete="off"
          defaultValue={initial}
          placeholder={placeholder}
        />
      </label>
      <button type="submit">{verb}</button>
    </Form>
  );
}
