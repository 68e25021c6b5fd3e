## Sharing a result or a replay

share-failed =
    .private = Only you can see that, because this channel does not let you post through apps. It does not count as shared.
    .refused = Discord did not let me post that here. It does not count as shared, so you can try again.
    .unconfirmed = Discord did not confirm that post. If you do not see it in the chat, share it again.
