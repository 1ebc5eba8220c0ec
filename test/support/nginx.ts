import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import getPort from 'get-port';
import { expect, onTestFinished } from 'vitest';
import which from 'which';
import { removeFolder, tempFolder } from './controller.ts';

const nginx = which.sync('nginx', { nothrow: true }) ?? which.sync('/usr/sbin/nginx', { nothrow: true });
const openssl = which.sync('openssl', { nothrow: true });

export const hasNginx = Boolean(nginx && openssl);

const isOpen = (port) =>
  new Promise((resolve) => {
    const socket = connect(port, '127.0.0.1', () => resolve(Boolean(socket.destroy()))).on('error', () =>
      resolve(false),
    );
  });

/** A real nginx with TLS in front of a port, until the test ends. `location` holds its further directives. */
export async function startNginx(upstream, location) {
  const folder = tempFolder();
  const port = await getPort();
  const subject = ['-subj', '/CN=127.0.0.1', '-addext', 'subjectAltName=IP:127.0.0.1'];
  const request = 'req -x509 -newkey rsa:2048 -nodes -days 1 -keyout key.pem -out cert.pem'.split(' ');
  execFileSync(openssl, [...request, ...subject], { cwd: folder, stdio: 'ignore' });
  const temps = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((name) => `${name}_temp_path ${name};`);
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; error_log error.log; events {}
    http {
      access_log access.log; ${temps.join(' ')}
      server {
        listen 127.0.0.1:${port} ssl; ssl_certificate cert.pem; ssl_certificate_key key.pem;
        location / { proxy_pass http://127.0.0.1:${upstream}; ${location} }
      }
    }`,
  );
  const child = spawn(nginx, ['-p', folder, '-c', 'nginx.conf', '-e', 'error.log'], { stdio: 'ignore' });
  const ended = once(child, 'exit');
  onTestFinished(async () => {
    child.kill();
    await ended;
    removeFolder(folder);
  });
  await expect.poll(() => isOpen(port)).toBe(true);
  return {
    url: `https://127.0.0.1:${port}`,
    certificate: join(folder, 'cert.pem'),
    accessLog: join(folder, 'access.log'),
  };
}
