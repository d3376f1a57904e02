import { expose } from 'comlink';
import { recogniseLine } from '../handwriting/recognise';
import { essays } from './essays/read';
import { feedback } from './feedback';
import { language } from './read';

expose({ ...language, ...essays, ...feedback, recogniseLine });
