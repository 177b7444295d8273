import EventEmitter from 'events';
import { unavailable } from '../unavailable';

for (const name of ['on', 'getEventListeners', 'getMaxListeners', 'setMaxListeners', 'addAbortListener'])
  Reflect.set(EventEmitter, name, unavailable(`events.${name}`));

export { EventEmitter };
