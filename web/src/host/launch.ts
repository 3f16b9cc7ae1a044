// Loads the module and the library, and joins the application to the browser's events.

import init, { Page } from '$bridge';

import { breathe } from './breathe';
import { Host } from './host.svelte';
import { listen } from './listen';
import { compile } from './modules';
import { Storage } from './storage/storage';

export async function launch(): Promise<Host> {
  await breathe();
  const [module, storage] = await Promise.all([compile('page'), Storage.open()]);
  await init({ module_or_path: module });
  await breathe();
  const page = new Page({
    documents: storage.takeDocuments(),
    locale: navigator.language,
    cores: navigator.hardwareConcurrency || 1,
    seed: Math.floor(Math.random() * 2 ** 32),
  });
  await breathe();
  const host = new Host(page, storage);
  await breathe();
  listen(host);
  addEventListener('beforeunload', (event) => {
    if (storage.holdsUnkeptGame) event.preventDefault();
  });
  await breathe();
  return host;
}
