import './notice.css';

const notice = Object.assign(document.createElement('p'), { id: 'replay-notice' });
notice.setAttribute('role', 'alert');

/** Says on the page why the replay cannot start, where an editor sees it in OBS. With no text, it takes that away. */
export function showNotice(text?: string): void {
  notice.textContent = text ?? '';
  if (text) document.body.append(notice);
  else notice.remove();
}
