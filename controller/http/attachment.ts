import { fileName } from '../../wire/file-names.ts';

/** The header that names a download. A client that does not read `filename*`, such as curl, gets it in Latin letters. */
export function attachment(title: string, ending: string, day?: Date): { 'Content-Disposition': string } {
  const whole = `doomcast ${title}`.toLowerCase();
  const latin = whole
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/[^a-z\d]+/g, ' ');
  const [plain, encoded] = [latin, whole].map((each) => encodeURIComponent(fileName(each, ending, day)));
  return { 'Content-Disposition': `attachment; filename="${plain}"; filename*=UTF-8''${encoded}` };
}
