import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { useOnce } from './once.ts';

interface FormProps {
  class: string;
  /** Until its promise is settled, the same fields are not handed over again. */
  onSubmit: (fields: FormData) => unknown;
  children: ComponentChildren;
}

/** A form of plain inputs, which hands over what they hold. A double click or a double Enter does so once. */
export function Form({ onSubmit, ...rest }: FormProps) {
  const [once] = useOnce();
  return (
    <form
      {...rest}
      onSubmit={(event) => {
        event.preventDefault();
        const fields = new FormData(event.currentTarget);
        void once(() => onSubmit(fields), JSON.stringify([...fields]));
      }}
    />
  );
}

interface LineFormProps {
  label: string;
  verb: string;
  /** What is saved now. The line follows it, except while it holds something typed. */
  initial?: string;
  placeholder?: string;
  /** Gives something true once the text is saved. Until then, it stays as it was typed. */
  onSubmit: (text: string) => Promise<unknown>;
}

/** One labelled line of text, and the button that sends it. */
export function LineForm({ label, verb, initial = '', placeholder, onSubmit }: LineFormProps) {
  const [typed, setTyped] = useState<string>();
  async function submit(fields: FormData): Promise<void> {
    const line = String(fields.get('line'));
    if (await onSubmit(line.trim())) setTyped((since) => (since === line ? undefined : since));
  }
  return (
    <Form class="line-form" onSubmit={submit}>
      <label class="labelled grow">
        {label}
        <input
          type="text"
          name="line"
          autocomplete="off"
          value={typed ?? initial}
          placeholder={placeholder}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      <button type="submit">{verb}</button>
    </Form>
  );
}
