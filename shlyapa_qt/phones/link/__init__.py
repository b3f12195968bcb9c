"""The link to a page in a browser, over a WebSocket or plain HTTP. Its other end is `resources/phone/wire.js`."""
