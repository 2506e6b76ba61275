@rem "npm start" begins with exec, so that no shell keeps SIGTERM from the bot. On Windows, this file is that command.
@%*
