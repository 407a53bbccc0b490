"""Words for the operating system's errors, which Python mostly gives in English."""

import errno

from cardkit.diagnostics.messages import Message, Verbatim

_REASONS = {
    errno.EACCES: Message("permission denied"),
    errno.EPERM: Message("permission denied"),
    errno.ENOENT: Message("no such file or folder"),
    errno.EEXIST: Message("a file of that name is in the way"),
    errno.EISDIR: Message("it is a folder"),
    errno.ENOTDIR: Message("part of its path is a file, not a folder"),
    errno.ENOTEMPTY: Message("the folder is not empty"),
    errno.ENAMETOOLONG: Message("the name is too long"),
    errno.ELOOP: Message("its links go round in a circle"),
    errno.ENOSPC: Message("no space is left on the disk"),
    errno.EFBIG: Message("the file is too large for the disk"),
    errno.EROFS: Message("the disk is read-only"),
    errno.EIO: Message("the disk reported an error"),
    errno.EBUSY: Message("another program is using it"),
    errno.EMFILE: Message("too many files are open"),
    errno.EINVAL: Message("the system does not accept that name"),
    errno.EADDRINUSE: Message("another program is using that port"),
    errno.ECONNREFUSED: Message("the connection was refused"),
    errno.ECONNRESET: Message("the connection was cut"),
    errno.ENETUNREACH: Message("there is no network"),
    errno.ETIMEDOUT: Message("no answer came in time"),
}


def system_reason(error: OSError) -> Message:
    """Says why the system failed. A rare reason is given in the system's own words."""
    if error.errno in _REASONS:
        return _REASONS[error.errno]
    return Verbatim(error.strerror or str(error))
