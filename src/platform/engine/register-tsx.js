// Lets a thread run from source. On Node 20, `--import tsx` acts only in the main thread.
import { register } from 'tsx/esm/api';

register();
