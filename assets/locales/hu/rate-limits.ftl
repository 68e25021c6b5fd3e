## Discord's rate limits

error-rate-limited = A Discord most korlátozza, milyen gyakran tehetem ezt meg. Újra próbálhatod: { $when }.
