import { mount } from 'svelte';

import { breathe } from './host/breathe';
import { launch } from './host/launch';
import Shell from './shell/Shell.svelte';

try {
  // The splash is shown first, so that a large download does not hold it up.
  await document.images[0]?.decode().catch(() => undefined);
  await new Promise(requestAnimationFrame);
  const host = await launch();
  mount(Shell, { target: document.body, props: { host } });
  await breathe();
  document.getElementById('splash')?.remove();
} catch (error) {
  document.getElementById('failure')?.removeAttribute('hidden');
  throw error;
}
