// What the browser tells the page, passed on to the application.

import { droppedFiles } from './files/dropping';
import type { Host } from './host.svelte';
import { isTyping, pressButton } from './keys';
import { takeLink } from './links';
import { showPress } from './pressing';

export function listen(host: Host): void {
  const dark = matchMedia('(prefers-color-scheme: dark)');
  const tellTheme = () => host.tell({ SystemTheme: dark.matches ? 'dark' : 'light' });
  dark.addEventListener('change', tellTheme);
  tellTheme();
  if ('AudioContext' in window) host.tell('SpeakerFound');
  host.tell('SharingFound');

  const openLink = () => {
    if (host.halt) return location.reload();
    const link = takeLink();
    if (link) host.tell({ OpenLink: link });
  };
  addEventListener('hashchange', openLink);
  if (location.hash) openLink();
  // This draws all of the above, so the first screen is the right one.
  host.act('Tick');

  document.addEventListener('visibilitychange', () => {
    if (document.hidden) host.storeNow();
    else if (host.halt === 'displaced') location.reload();
    else host.tell('Tick');
  });

  addEventListener('pointerdown', showPress);
  addEventListener('keydown', pressButton);
  addEventListener('copy', (event) => {
    if (!isTyping(event) && getSelection()?.isCollapsed !== false) host.act('Copy');
  });
  addEventListener('paste', (event) => {
    if (isTyping(event) || !event.clipboardData) return;
    const { files } = event.clipboardData;
    if (files.length > 0) void host.drop([...files].map((file) => ({ file, path: file.name })));
    else host.act({ Pasted: event.clipboardData.getData('text') });
  });

  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    void droppedFiles(event.dataTransfer).then((files) => host.drop(files));
  });
}
