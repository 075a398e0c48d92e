import { availableParallelism } from 'node:os';
import { defineConfig, type TestProjectInlineConfiguration as Project } from 'vitest/config';

/** The tests that need more than Node have a folder and a command of their own. */
function project(name: string, test: Project['test'] = {}): Project {
  return { extends: true, test: { name, include: [`tests/${name}/**/*.test.ts`], ...test } };
}

export default defineConfig({
  resolve: { tsconfigPaths: true },
  test: {
    maxWorkers: availableParallelism(),
    maxConcurrency: availableParallelism(),
    testTimeout: 300_000,
    hookTimeout: 300_000,
    projects: [
      project('node', {
        include: ['tests/**/*.test.ts'],
        exclude: ['tests/{browser,package,native,verilog}/**'],
      }),
      // A browser and its workers fill the cores by themselves.
      project('browser', { fileParallelism: false }),
      project('package', { globalSetup: 'tests/package/install.ts' }),
      project('native'),
      project('verilog'),
    ],
  },
});
