import { expose } from 'comlink';
import { recogniseLine } from '../handwriting/recognise';
import { essays } from './essays/read';
import { language } from './read';

expose({ ...language, ...essays, recogniseLine });
