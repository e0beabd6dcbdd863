import { config } from 'zod/mini';

// The page's security policy forbids compiling code, which zod otherwise tries as each schema is made.
config({ jitless: true });
