"""The screen and the keyboard: prompt_toolkit, or plain lines."""
