import { expose } from 'comlink';
import { language } from './read';

expose(language);
