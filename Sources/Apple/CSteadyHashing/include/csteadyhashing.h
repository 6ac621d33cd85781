// Linking this module is all that it takes: sets and dictionaries then have the same order on every run.
#pragma once
