import type { ComponentChildren } from 'preact';

/** A form of plain inputs, which hands over what they hold. */
export function Form(props: { class: string; onSubmit: (fields: FormData) => void; children: ComponentChildren }) {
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
export function LineForm({ label, verb, initial = '', placeholder, onSubmit }: LineFormProps) {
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
