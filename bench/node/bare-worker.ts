import { parentPort } from 'node:worker_threads';
import { runBare } from '../bare-jobs.js';

parentPort?.on('message', (order) => parentPort?.postMessage(runBare(order)));
