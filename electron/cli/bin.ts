#!/usr/bin/env node
import './node-version.js';

// Loaded only now, since an old Node would stumble on its syntax before any of it ran.
void import('./cli.ts');
