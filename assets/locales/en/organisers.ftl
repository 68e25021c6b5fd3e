## Organisers: moderators, and holders of the role that a manager has named

option-organiser = organiser
    .description = A role that may run cups and runs; @everyone means none
settings-organisers =
    .none = **Cups and runs:** organised by moderators
    .role = **Cups and runs:** organised by moderators and { $role }
not-organiser-there = Only an organiser or a moderator of { $channel } can do that.
not-server-organiser = Only an organiser or a moderator of the whole server can do that.
role-not-yours = You cannot ping { $role } yourself, so nothing has changed. Choose another role, or ask a moderator.
