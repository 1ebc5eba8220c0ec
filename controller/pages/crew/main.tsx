import { startPage } from '../shell/start-page.tsx';
import { CrewPage } from './crew-page.tsx';
import './crew.css';

startPage({ role: 'everyone', advice: 'Ask the GM for the crew link, and open it.', Body: CrewPage });
