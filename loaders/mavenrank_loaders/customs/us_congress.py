"""The states and territories that send members to Congress, and which Congress sat when."""

import datetime as dt

_CODES = """
AL Alabama, AK Alaska, AS American Samoa, AZ Arizona, AR Arkansas, CA California, CO Colorado,
CT Connecticut, DE Delaware, DC District of Columbia, FL Florida, GA Georgia, GU Guam, HI Hawaii, ID Idaho,
IL Illinois, IN Indiana, IA Iowa, KS Kansas, KY Kentucky, LA Louisiana, ME Maine, MD Maryland,
MA Massachusetts, MI Michigan, MN Minnesota, MS Mississippi, MO Missouri, MT Montana, NE Nebraska, NV Nevada,
NH New Hampshire, NJ New Jersey, NM New Mexico, NY New York, NC North Carolina, ND North Dakota,
MP Northern Mariana Islands, OH Ohio, OK Oklahoma, OR Oregon, PA Pennsylvania, PR Puerto Rico,
RI Rhode Island, SC South Carolina, SD South Dakota, TN Tennessee, TX Texas, UT Utah, VT Vermont,
VI Virgin Islands, VA Virginia, WA Washington, WV West Virginia, WI Wisconsin, WY Wyoming
"""

STATE_CODES = {entry[3:].lower(): entry[:2] for entry in map(str.strip, _CODES.split(","))}
"""A name in lower case to its two letters."""


def congress_on(date: dt.date) -> str:
    """The number of the Congress on a day. Since 1935 each starts on 3 January of an odd year."""
    year = date.year - (date < dt.date(date.year, 1, 3))
    return str((year - 1787) // 2)
