import { expose } from 'comlink';
import { essays } from './essays/read';
import { language } from './read';

expose({ ...language, ...essays });
