## Discord's rate limits

error-rate-limited = Discord is limiting how often I may do that. Try again { $when }.
