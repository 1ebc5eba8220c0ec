/** Takes a seat's name or its id. */
export const seatPath = (name: string): string => `/seats/${encodeURIComponent(name)}`;
