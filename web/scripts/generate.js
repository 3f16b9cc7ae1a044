// Fills `generated/` with all that the page takes from the rest of the repository.

import { mkdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

import { drawIcons } from './generate/icons.js';
import { buildModules } from './generate/modules.js';
import { gatherNotices } from './generate/notices.js';
import { packSupplies } from './generate/supplies.js';

process.chdir(fileURLToPath(new URL('../..', import.meta.url)));
const folder = 'web/generated';
mkdirSync(`${folder}/public`, { recursive: true });

buildModules(folder);
packSupplies(folder);
drawIcons(`${folder}/public`);
gatherNotices(`${folder}/public`);
