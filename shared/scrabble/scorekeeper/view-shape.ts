import { scorekeeperSchemas } from './schemas.ts';

export const viewShape = scorekeeperSchemas.view;
