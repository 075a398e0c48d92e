import { runBare } from '../bare-jobs.js';

addEventListener('message', (event) => postMessage(runBare(event.data)));
