export { forecastOf as work } from './forecast.ts';
