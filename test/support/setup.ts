import fc from 'fast-check';

fc.configureGlobal({ seed: 1938, numRuns: 200 });
